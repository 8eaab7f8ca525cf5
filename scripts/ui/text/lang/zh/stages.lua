return {
  browse = "浏览全部",
  solved = "已完成 {solved} / {count}",
  more = "更多",
}
