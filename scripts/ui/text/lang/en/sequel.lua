return {
  next = "Next",
}
