return {
  title = "今日のチャレンジ",
  same = "{date}：全員が同じゲームです",
  best = "今日のベスト：{best}",
  streak = "{days}日連続",
}
