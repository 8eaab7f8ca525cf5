return {
  played_by = "Played by {name}",
  hints_now = "Hints: {style}",
  hints_off = "Off",
  hints_safe = "Safe",
  hints_attack = "Attack",
  no_hints = "A game that another version recorded has no hints.",
  hold = "Hold first",
  spin = "Spin in",
}
