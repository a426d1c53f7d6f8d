import { defineMessages } from '../base/i18n/messages.ts';

// biome-ignore format: one message a line
export const ruling = defineMessages({
  youWin: { en: 'You win', hans: '你赢了', hant: '你贏了', vi: 'Bạn thắng' },
  youLose: { en: 'You lose', hans: '你输了', hant: '你輸了', vi: 'Bạn thua' },
  wins: { en: '{side} wins', hans: '{side}胜', hant: '{side}勝', vi: '{side} thắng' },
  draw: { en: 'Draw', hans: '和棋', hant: '和棋', vi: 'Hòa' },
  noResult: { en: 'No result', hans: '对局无效', hant: '對局無效', vi: 'Không có kết quả' },
  checkmate: { en: 'Checkmate', hans: '将死', hant: '將死', vi: 'Chiếu bí' },
  stalemate: { en: 'Stalemate: no legal move is left', hans: '困毙，无子可走', hant: '困斃，無子可走', vi: 'Hết nước đi' },
  'perpetual-check': { en: 'Perpetual check loses', hans: '长将作负', hant: '長將作負', vi: 'Chiếu mãi bị xử thua' },
  'perpetual-chase': { en: 'Perpetual chase loses', hans: '长捉作负', hant: '長捉作負', vi: 'Đuổi mãi bị xử thua' },
  repetition: { en: 'The same position three times', hans: '同一局面出现三次，双方不变作和', hant: '同一局面出現三次，雙方不變作和', vi: 'Lặp lại thế cờ ba lần' },
  'move-limit': { en: 'Too long without a capture', hans: '达到自然限着', hant: '達到自然限著', vi: 'Quá lâu không ăn quân' },
  'insufficient-material': { en: 'Neither side can attack', hans: '双方均无进攻子力', hant: '雙方均無進攻子力', vi: 'Hai bên đều hết quân tấn công' },
  resignation: { en: 'By resignation', hans: '认输', hant: '認輸', vi: 'Xin thua' },
  timeout: { en: 'Out of time', hans: '超时', hant: '超時', vi: 'Hết giờ' },
  agreement: { en: 'By agreement', hans: '双方同意和棋', hant: '雙方同意和棋', vi: 'Hai bên đồng ý hòa' },
  abandonment: { en: 'Away for too long', hans: '离线时间过长', hant: '離線時間過長', vi: 'Vắng mặt quá lâu' },
  aborted: { en: 'The game was aborted', hans: '对局已取消', hant: '對局已取消', vi: 'Ván cờ đã bị hủy' },
  checked: { en: '{side} gave check on every move from move {first} to move {last}.', hans: '第 {first} 至 {last} 回合，{side}步步将军。', hant: '第 {first} 至 {last} 回合，{side}步步將軍。', vi: '{side} chiếu liên tục từ nước {first} đến nước {last}.' },
  chased: { en: '{side} chased the {victim} with the {chasers} on every move from move {first} to move {last}.', hans: '第 {first} 至 {last} 回合，{side}用{chasers}步步捉{victim}。', hant: '第 {first} 至 {last} 回合，{side}用{chasers}步步捉{victim}。', vi: '{side} dùng {chasers} đuổi {victim} liên tục từ nước {first} đến nước {last}.' },
  and: { en: ' and the ', hans: '和', hant: '和', vi: ' và ' },
  forfeitTitle: { en: 'This move would lose the game', hans: '这步棋会被判负', hant: '這步棋會被判負', vi: 'Nước này sẽ bị xử thua' },
  forfeitAdvice: { en: 'The rules ask you to play something else.', hans: '按棋规必须变着。', hant: '按棋規必須變著。', vi: 'Theo luật, bạn phải đổi nước khác.' },
  playAnyway: { en: 'Play it and lose', hans: '仍然走', hant: '仍然走', vi: 'Vẫn đi' },
});
