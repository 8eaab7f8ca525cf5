/** @type {typeof import("./en.js").default} */
const words = {
  loading: "読み込み中…",
  no_webgl:
    "Luamino には WebGL 2 が必要ですが、このブラウザでは使えないか、無効になっています。設定でハードウェアアクセラレーションを有効にするか、別のブラウザをお試しください。",
  too_old:
    "Luamino には、WebAssembly が有効な Chrome 111、Firefox 119、Safari 16.4 以降のブラウザが必要です。",
  not_loaded: "ゲームを読み込めませんでした。",
  closed: "ゲームを終了しました。",
  failed: "ゲームが停止しました。",
  lost_graphics:
    "ブラウザがゲームの描画を停止しました。再起動すると、途中のゲームをメニューから再開できます。",
  start_again: "再起動",
  close: "閉じる",
  no_storage:
    "このブラウザではデータを保存できないため、ページを閉じると設定と記録は失われます。残すには「セーブを書き出す」を選んでください。",
  newer_saves:
    "セーブは新しいバージョンのLuaminoのものです。このページはセーブを変更せず、何も保存しません。再読み込みして新しいバージョンを開いてください。",
  storage_failed:
    "ブラウザの保存領域がいっぱいか、使えないため、最新の設定と記録は保存されていません。残すには「セーブを書き出す」を選んでください。",
  no_clipboard: "ブラウザがクリップボードの使用を許可しませんでした。",
  no_font: "フォントを読み込めなかったため、一部の文字を表示できません。",
  too_large: "{name} は大きすぎて開けません。",
  unreadable: "{name} を読み込めませんでした。",
  bad_link:
    "リンクのファイルを取得できませんでした。別のサイトにある場合は、そのサイトが読み取りを許可している必要があります (CORS)。",
  without_link: "リンクなしで遊ぶ",
  more: "その他",
  back: "戻る・一時停止",
  open: "MOD・リプレイを開く…",
  export_saves: "セーブを書き出す",
  import_saves: "セーブを読み込む…",
  full_screen: "全画面",
  type_text: "文字を入力",
  touch_controls: "タッチ操作",
  bad_shared_mod: "リンクのMODを開けませんでした。",
  edit_mod: "このMODを編集",
  playground: "プレイグラウンド",
  manual: "マニュアル（英語）",
  licences: "ライセンス",
};

export default words;
