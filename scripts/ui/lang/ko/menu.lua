return {
  play = "플레이",
  quit = "종료",
  start = "시작",
  modes = "모드",
  options = "옵션",
  more = "더 보기",
  fixed_handling = "이 모드는 조작 설정이 고정되어 있습니다",
  group_modern = "모던",
  group_classic = "클래식",
  group_arcade = "아케이드",
  group_practice = "연습",
  group_mods = "MOD",
}
