return {
  faults = "Finesse faults",
  count = "Finesse faults: {count}",
  shorter = "Shorter for that {piece}:",
  left = "Tap left",
  right = "Tap right",
  far_left = "Hold left",
  far_right = "Hold right",
}
