return {
  play = "游戏",
  quit = "退出",
  start = "开始",
  modes = "模式",
  options = "选项",
  more = "更多",
  board = "场地",
  yes = "有",
  no = "无",
  fixed_handling = "此模式使用固定的操作手感",
  opened = "刚才玩过",
  mods = "模组",
}
