return {
  played_by = "{name}의 플레이",
  hints_now = "힌트: {style}",
  hints_off = "끔",
  hints_safe = "안전",
  hints_attack = "공격",
  no_hints = "다른 버전에서 기록한 게임에는 힌트가 없습니다.",
  hold = "먼저 홀드",
  spin = "스핀",
}
