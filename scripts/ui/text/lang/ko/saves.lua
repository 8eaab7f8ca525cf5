return {
  exported = "세이브를 내보냈습니다(게임 {games}개)",
  imported = "세이브를 가져왔습니다(새 게임 {games}개, 새 모드 {mods}개)",
}
