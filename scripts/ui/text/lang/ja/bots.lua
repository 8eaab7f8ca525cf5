return {
  played_by = "{name}のプレイ",
  hints_now = "ヒント: {style}",
  hints_off = "オフ",
  hints_safe = "安全",
  hints_attack = "攻撃",
  no_hints = "別のバージョンで記録されたゲームではヒントを使えません。",
  hold = "先にホールド",
  spin = "スピン",
}
