return {
  play = "Play",
  quit = "Quit",
  start = "Start",
  modes = "Modes",
  options = "Options",
  more = "More",
  board = "Board",
  yes = "Yes",
  no = "No",
  fixed_handling = "This mode has its own handling",
  opened = "Just played",
  mods = "Mods",
}
