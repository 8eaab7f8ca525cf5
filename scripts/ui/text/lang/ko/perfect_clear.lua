return {
  searching = "탐색 중…",
  found = "가능: {order}",
  none = "{count}개 이내로는 불가능",
  hold = "먼저 홀드",
  other_rules = "이 게임의 규칙에서는 퍼펙트 탐색을 쓸 수 없습니다.",
  other_engine = "다른 버전에서 기록한 게임에서는 퍼펙트 탐색과 피네스를 쓸 수 없습니다. ‘이 상태 편집’으로 시작한 게임에서는 쓸 수 있습니다.",
}
