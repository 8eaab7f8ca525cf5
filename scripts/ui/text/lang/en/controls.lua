return {
  choose_keys = "Choose your keys",
  luamino = "Luamino",
  guideline = "Guideline",
  wasd = "WASD",
  tetrio = "TETR.IO",
  jstris = "Jstris",
  use = "Use these keys",
  skip = "Skip",
  change_later = "You can change any key later, in the settings. "
    .. "To bring your TETR.IO handling, drop its settings file (.ttc) on this window.",
  replaces = "A preset replaces the keys that you have chosen for these actions.",
  hold_to_restart = "Hold to restart",
  imported = "Handling imported. {values}",
  path = "Path of a file",
  import_how = "Export your settings from TETR.IO's Config page. "
    .. "Then choose the file here, or drop it on the window.",
}
