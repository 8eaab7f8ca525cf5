return {
  exported = "已导出存档（{games} 局游戏）",
  imported = "已导入存档：新增 {games} 局游戏、{mods} 个模组",
}
