return {
  title = "Daily challenge",
  same = "{date}: the same game for everyone",
  best = "Today's best: {best}",
  streak = "{days}-day streak",
}
