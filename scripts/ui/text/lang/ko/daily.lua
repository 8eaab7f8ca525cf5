return {
  title = "오늘의 도전",
  same = "{date}: 모두가 같은 게임",
  best = "오늘의 최고 기록: {best}",
  streak = "{days}일 연속",
}
