return {
  next = "次へ",
}
