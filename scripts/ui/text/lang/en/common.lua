return {
  back = "Back",
  change = "Change",
  copied = "Copied",
  open = "Open",
  saved = "Saved {path}",
  select = "Select",
  stopped = "Stopped",
  type_here = "Type here",
  working = "Working…",
  working_esc = "Working… Esc to stop",
}
