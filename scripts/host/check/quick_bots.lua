--- How `check` runs bots: fast and light, so that a game gets far in little time.
return {
  PACE = { speed = 10, nodes = 500 },
  GENERAL = { id = "luamino/general", options = { speed = 3, nodes = 1 } },
}
