return {
  play = "플레이",
  quit = "종료",
  start = "시작",
  modes = "모드",
  options = "옵션",
  more = "더 보기",
  board = "필드",
  yes = "있음",
  no = "없음",
  fixed_handling = "이 모드는 조작 설정이 고정되어 있습니다",
  opened = "방금 한 모드",
  mods = "MOD",
}
