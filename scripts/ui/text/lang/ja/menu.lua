return {
  play = "プレイ",
  quit = "終了",
  start = "スタート",
  modes = "モード",
  options = "オプション",
  more = "その他",
  board = "フィールド",
  yes = "あり",
  no = "なし",
  fixed_handling = "このモードは操作設定が固定です",
  opened = "今遊んだモード",
  mods = "MOD",
}
