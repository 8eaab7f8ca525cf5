return {
  play = "プレイ",
  quit = "終了",
  start = "スタート",
  modes = "モード",
  options = "オプション",
  more = "その他",
  fixed_handling = "このモードは操作設定が固定です",
  group_modern = "モダン",
  group_classic = "クラシック",
  group_arcade = "アーケード",
  group_practice = "練習",
  group_mods = "MOD",
}
