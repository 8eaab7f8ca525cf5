return {
  browse = "一覧から選ぶ",
  solved = "{count}問中{solved}問クリア",
  more = "もっと見る",
}
