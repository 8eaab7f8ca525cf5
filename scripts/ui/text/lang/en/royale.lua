return {
  title = "Last one standing",
  results = "Results",
  target = "Target",
  players = "Players",
  place = "Place",
  knock_outs = "Knock-outs",
  put_out_by = "Put out by {name}",
  watch_on = "Watch on",
  speed_help = "That of the middle bot. The others range from under half to over double.",
}
