return {
  play = "Play",
  quit = "Quit",
  start = "Start",
  modes = "Modes",
  options = "Options",
  more = "More",
  fixed_handling = "This mode has its own handling",
  group_modern = "Modern",
  group_classic = "Classic",
  group_arcade = "Arcade",
  group_practice = "Practice",
  group_mods = "Mods",
}
