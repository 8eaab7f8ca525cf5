return {
  back = "戻る",
  change = "変更",
  copied = "コピーしました",
  open = "開く",
  saved = "{path} に保存しました",
  select = "選択",
  stopped = "中止しました",
  type_here = "ここに入力",
  working = "処理中…",
  working_esc = "処理中… Esc で中止",
}
