return {
  back = "뒤로",
  change = "변경",
  copied = "복사했습니다",
  open = "열기",
  saved = "{path}에 저장했습니다",
  select = "선택",
  stopped = "중지했습니다",
  type_here = "여기에 입력",
  working = "처리 중…",
  working_esc = "처리 중… Esc로 중지",
}
