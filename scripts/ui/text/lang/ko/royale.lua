return {
  title = "배틀 로열",
  results = "결과",
  target = "타깃",
  players = "인원",
  place = "순위",
  knock_outs = "KO 수",
  put_out_by = "{name}에게 KO당했습니다",
  watch_on = "계속 관전",
  speed_help = "중간 봇의 속도입니다. 다른 봇은 절반 이하부터 두 배 이상까지 다양합니다.",
}
