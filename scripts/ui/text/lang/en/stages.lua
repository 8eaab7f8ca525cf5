return {
  browse = "Browse all",
  solved = "{solved} of {count} solved",
  more = "More",
}
