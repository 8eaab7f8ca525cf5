return {
  by = "by {author}",
  switch_off = "Switch off",
  switch_on = "Switch on",
  remove = "Remove",
  restore = "Restore",
  removed = "Removed",
  ask = "Remove {title}?",
  nothing_lost = "Your records and replays stay. Its files are kept, so you can restore it.",
  none = "You have no mods yet. To install one, drop it on this window, or put it in {folder}",
}
