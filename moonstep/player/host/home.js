/** The app's own address, under whatever path a host has put it. This module is at player/VERSION/host/ below it. */
export const HOME = new URL("../../..", import.meta.url);
