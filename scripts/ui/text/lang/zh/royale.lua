return {
  title = "大逃杀",
  results = "结果",
  target = "目标",
  players = "人数",
  place = "名次",
  knock_outs = "击倒数",
  put_out_by = "被{name}击倒",
  watch_on = "继续观战",
  speed_help = "这是中游机器人的速度。其他机器人从不到一半到两倍以上不等。",
}
