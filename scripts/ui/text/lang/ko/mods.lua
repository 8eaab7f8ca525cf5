return {
  by = "제작: {author}",
  switch_off = "끄기",
  switch_on = "켜기",
  remove = "제거",
  restore = "복원",
  removed = "제거됨",
  ask = "{title} 모드를 제거할까요?",
  nothing_lost = "기록과 리플레이는 그대로 남습니다. 파일도 보관되며 이 화면에서 복원할 수 있습니다.",
  none = "아직 모드가 없습니다. 이 창에 끌어다 놓거나 {folder} 폴더에 넣으세요",
}
