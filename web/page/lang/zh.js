/** @type {typeof import("./en.js").default} */
const words = {
  loading: "加载中…",
  no_webgl:
    "Luamino 需要 WebGL 2，但此浏览器不支持或已将其关闭。请在设置中开启硬件加速，或换用其他浏览器。",
  too_old: "Luamino 需要 Chrome 111、Firefox 119、Safari 16.4 或更新的浏览器，并启用 WebAssembly。",
  not_loaded: "无法加载游戏。",
  closed: "游戏已退出。",
  failed: "游戏已停止。",
  lost_graphics: "浏览器已停止游戏的图形显示。重新启动后，可以从菜单继续未完成的游戏。",
  start_again: "重新启动",
  close: "关闭",
  no_storage:
    "此浏览器不允许页面保存数据，关闭页面后设置和记录将会丢失。如需保留，请选择“导出存档”。",
  newer_saves:
    "你的存档来自更新版本的 Luamino。此页面不会改动存档，也不会保存任何内容。请重新加载以获取新版本。",
  storage_failed:
    "浏览器的存储空间已满或出错，最新的设置和记录未能保存。如需保留，请选择“导出存档”。",
  no_clipboard: "浏览器不允许游戏使用剪贴板。",
  no_font: "无法加载字体，部分文字不能显示。",
  too_large: "{name} 太大，无法打开。",
  unreadable: "无法读取 {name}。",
  bad_link: "无法获取链接中的文件。如果文件在其他网站上，该网站必须允许本站读取 (CORS)。",
  without_link: "不使用链接直接游玩",
  more: "更多",
  back: "返回或暂停",
  open: "打开模组或回放…",
  export_saves: "导出存档",
  import_saves: "导入存档…",
  full_screen: "全屏",
  type_text: "输入文字",
  touch_controls: "触屏操作",
  bad_shared_mod: "无法打开链接中的模组。",
  edit_mod: "编辑此模组",
  playground: "在线编辑器",
  manual: "手册（英文）",
  licences: "许可证",
};

export default words;
