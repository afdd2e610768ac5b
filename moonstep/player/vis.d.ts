// modules.py makes this module from the copy that pyvis ships.
export { DataSet, Network } from "vis-network/standalone";
