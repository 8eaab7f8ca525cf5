return {
  next = "下一关",
}
