-- The openers that come with the game. ../openers.lua describes their fields.
---@type luamino.Opener[]
return {
  {
    title = "TKI-3",
    task = "A T-spin double in the first bag.",
    pictures = {
      {
        "...JJJ....",
        "L..ZZJS...",
        "LTTTZZSSOO",
        "LLTIIIISOO",
      },
    },
  },
  {
    title = "Perfect clear opener",
    task = "Empty the board with ten pieces.",
    pictures = {
      {
        "LLLI....SS",
        "LOOI...SST",
        "JOOI..ZZTT",
        "JJJI...ZZT",
      },
      {
        "####IIII##",
        "####TTT###",
        "####JT####",
        "####JJJ###",
      },
    },
  },
  {
    title = "Grace system",
    task = "A box of six, then a perfect clear.",
    pictures = {
      {
        "SIIIIZ....",
        "SSOOZZ....",
        "JSOOZL....",
        "JJJLLL....",
      },
      {
        "######IIII",
        "######TTTt",
        "######JTtt",
        "######JJJt",
      },
    },
  },
  {
    title = "DT cannon",
    task = "A T-spin double, then a triple.",
    pictures = {
      {
        "........I.",
        "...TTT..I.",
        "....TSSZI.",
        "OO.JSSZZIL",
        "OO.JJJZLLL",
      },
      {
        "..LL..ZZ..",
        "...L.SSZZI",
        "JJ.LSSOO#I",
        "J..###OO#I",
        "JTTT#####I",
        "##T#######",
        "##.#######",
      },
      {
        "..##..##..",
        "...#.#####",
        "##T#######",
        "#TT#######",
        "##T#######",
      },
    },
  },
}
