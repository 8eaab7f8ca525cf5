return {
  back = "Back",
  change = "Change",
  copied = "Copied",
  open = "Open",
  saved = "Saved {path}",
  select = "Select",
  type_here = "Type here",
}
