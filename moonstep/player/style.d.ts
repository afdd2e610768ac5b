// modules.py makes this module from player.css.
declare const style: string;
export default style;
