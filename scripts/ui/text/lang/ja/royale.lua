return {
  title = "バトルロイヤル",
  results = "結果",
  target = "ターゲット",
  players = "人数",
  place = "順位",
  knock_outs = "KO数",
  put_out_by = "{name}にKOされました",
  watch_on = "観戦する",
  speed_help = "中位のボットの速さです。ほかのボットは半分以下から2倍以上までさまざまです。",
}
