local MINUTE = 60 * 60

---@type luamino.Match
return {
  kind = "match",
  title = "Versus",
  description = "Guideline attack. What you do not cancel rises with your next lock.",
  order = 1,

  rounds = 2,
  -- With no `attack` of its own, a match sends what the scoring puts in `clear.attack`.
  with = { { scoring = "guideline" } },
  garbage = { cancel = true, delay = 30 },

  -- After three minutes attacks grow, so that a round between equals still ends.
  multiplier = function(match)
    return 1 + math.max(0, match.time - 3 * MINUTE) / (2 * MINUTE)
  end,

  translations = {
    ja = {
      Versus = "対戦",
      ["Guideline attack. What you do not cancel rises with your next lock."] = "ガイドラインの火力。相殺しきれなかった分は次の設置でせり上がります。",
    },
    zh = {
      Versus = "对战",
      ["Guideline attack. What you do not cancel rises with your next lock."] = "标准攻击规则。未抵消的垃圾行会在下一次锁定后升起。",
    },
    ko = {
      Versus = "대전",
      ["Guideline attack. What you do not cancel rises with your next lock."] = "가이드라인 공격. 상쇄하지 못한 줄은 다음 고정 때 올라옵니다.",
    },
  },
}
