const words = {
  loading: "Loading…",
  no_webgl:
    "Luamino needs WebGL 2, which this browser lacks or has turned off. Turn on hardware acceleration in its settings, or try another browser.",
  too_old:
    "Luamino needs Chrome 111, Firefox 119, Safari 16.4 or a newer browser, with WebAssembly turned on.",
  not_loaded: "The game could not be loaded.",
  closed: "The game has been closed.",
  failed: "The game has stopped.",
  lost_graphics:
    "The browser has taken the game's graphics away. After you start again, you can continue an unfinished game from the menu.",
  start_again: "Start again",
  close: "Close",
  no_storage:
    "This browser does not let the page store anything, so your settings and records will be gone when you close it. To keep them, choose Export saves.",
  newer_saves:
    "Your saves are from a newer version of Luamino. This page leaves them as they are, and stores nothing. Reload it to get the newer version.",
  storage_failed:
    "The browser's storage is full or has failed, so your latest settings and records are not saved. To keep them, choose Export saves.",
  no_clipboard: "The browser did not allow the game to use the clipboard.",
  no_font: "A font could not be loaded, so some letters are missing.",
  too_large: "{name} is too large to open.",
  unreadable: "{name} could not be read.",
  bad_link:
    "The link's file could not be fetched. If it is on another site, that site has to allow this one to read it (CORS).",
  without_link: "Play without it",
  more: "More",
  back: "Back or pause",
  open: "Open a mod or replay…",
  export_saves: "Export saves",
  import_saves: "Import saves…",
  full_screen: "Full screen",
  type_text: "Type text",
  touch_controls: "Touch controls",
  bad_shared_mod: "The link's mod cannot be opened.",
  edit_mod: "Edit this mod",
  playground: "Playground",
  manual: "Manual",
  licences: "Licences",
};

export default words;
