return {
  browse = "목록에서 고르기",
  solved = "{count}개 중 {solved}개 해결",
  more = "더 보기",
}
