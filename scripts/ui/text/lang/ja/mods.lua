return {
  by = "作者：{author}",
  switch_off = "無効にする",
  switch_on = "有効にする",
  remove = "取り除く",
  restore = "元に戻す",
  removed = "取り除いたMOD",
  ask = "{title} を取り除きますか？",
  nothing_lost = "記録とリプレイは残ります。ファイルも保管され、この画面で元に戻せます。",
  none = "MODはまだありません。このウィンドウにドロップするか、{folder} に入れてください",
}
