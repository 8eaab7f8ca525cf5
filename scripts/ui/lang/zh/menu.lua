return {
  play = "游戏",
  quit = "退出",
  start = "开始",
  modes = "模式",
  options = "选项",
  more = "更多",
  fixed_handling = "此模式使用固定的操作手感",
  group_modern = "现代",
  group_classic = "经典",
  group_arcade = "街机",
  group_practice = "练习",
  group_mods = "模组",
}
