return {
  back = "戻る",
  change = "変更",
  copied = "コピーしました",
  open = "開く",
  saved = "{path} に保存しました",
  select = "選択",
  type_here = "ここに入力",
}
