return {
  next = "다음으로",
}
