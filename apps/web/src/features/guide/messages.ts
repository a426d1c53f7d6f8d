import { defineMessages } from '../../base/i18n/messages.ts';

// biome-ignore format: one message a line
export const t = defineMessages({
  title: { en: 'How to play', hans: '象棋规则', hant: '象棋規則', vi: 'Cách chơi' },
  goal: { en: 'Red moves first. Pieces stand on the points where lines cross. You win when the other king cannot escape check, or the other side has no move at all.', hans: '红方先走，棋子走在线的交叉点上。将死对方，或让对方无子可走（困毙），即为胜。', hant: '紅方先走，棋子走在線的交叉點上。將死對方，或讓對方無子可走（困斃），即為勝。', vi: 'Đỏ đi trước. Quân cờ đứng trên các giao điểm. Bạn thắng khi chiếu bí Tướng đối phương, hoặc khi đối phương hết nước đi.' },
  king: { en: 'One step along a line, inside the palace.', hans: '在九宫内，每步直走或横走一格。', hant: '在九宮內，每步直走或橫走一格。', vi: 'Đi ngang hoặc dọc một ô, trong cung.' },
  advisor: { en: 'One step diagonally, inside the palace.', hans: '在九宫内，每步沿斜线走一格。', hant: '在九宮內，每步沿斜線走一格。', vi: 'Đi chéo một ô, trong cung.' },
  elephant: { en: 'Exactly two steps diagonally, never over a piece and never across the river.', hans: '走“田”字，不能过河；田字中心有子（塞象眼）则不能走。', hant: '走「田」字，不能過河；田字中心有子（塞象眼）則不能走。', vi: 'Đi chéo đúng hai ô, không được nhảy qua quân và không qua sông.' },
  horse: { en: 'One step along a line, then one diagonally outward. A piece on the first step blocks it.', hans: '走“日”字，先直一格再斜一格；直行方向紧邻有子（蹩马腿）则不能走。', hant: '走「日」字，先直一格再斜一格；直行方向緊鄰有子（拐馬腳）則不能走。', vi: 'Đi thẳng một ô rồi chéo một ô. Có quân ở ô thẳng thì bị cản.' },
  chariot: { en: 'Any distance along a line, without jumping.', hans: '横竖不限格数，但不能越子。', hant: '橫直不限格數，但不能越子。', vi: 'Đi ngang hoặc dọc bao xa cũng được, không nhảy qua quân.' },
  cannon: { en: 'Moves like a chariot, but captures only by jumping exactly one piece.', hans: '走法同车，吃子时中间必须隔一个子（炮架）。', hant: '走法同車，吃子時中間必須隔一個子（炮架）。', vi: 'Đi như Xe, nhưng chỉ ăn quân khi nhảy qua đúng một ngòi.' },
  pawn: { en: 'One step forward. Across the river, also one step sideways. Never backward.', hans: '每步向前一格，过河后还可以横走，不能后退。', hant: '每步向前一格，過河後還可以橫走，不能後退。', vi: 'Tiến một ô. Qua sông thì được đi ngang. Không bao giờ lùi.' },
  facingTitle: { en: 'Facing kings', hans: '将帅照面', hant: '將帥照面', vi: 'Lộ mặt Tướng' },
  facing: { en: 'The kings may never face each other on an open file. Here the horse cannot move.', hans: '将帅不能在同一直线上直接相对。图中的马不能走开。', hant: '將帥不能在同一直線上直接相對。圖中的馬不能走開。', vi: 'Hai Tướng không được đối mặt trên một cột trống. Ở đây Mã không được đi.' },
  repetitionTitle: { en: 'Repetition', hans: '循环着法', hant: '循環著法', vi: 'Lặp lại nước đi' },
  repetition: { en: 'When a position comes for the third time, the game is judged. If nobody offended, or both did alike, it is a draw. You are warned before a move that would lose.', hans: '同一局面第三次出现时即作裁决：双方都未违例，或违例程度相同，判和。会被判负的着法，走之前有提醒。', hant: '同一局面第三次出現時即作裁決：雙方都未違例，或違例程度相同，判和。會被判負的著法，走之前有提醒。', vi: 'Khi một thế cờ lặp lại lần thứ ba, ván cờ được phân xử. Nếu không bên nào phạm luật, hoặc cả hai phạm như nhau, thì hòa. Bạn sẽ được báo trước khi đi nước bị xử thua.' },
  checkTitle: { en: 'Perpetual check loses', hans: '长将作负', hant: '長將作負', vi: 'Chiếu mãi bị xử thua' },
  check: { en: 'A side that gives check with every move must vary. This outranks a chase.', hans: '步步将军的一方必须变着。一方长将、一方长捉时，长将方判负。', hant: '步步將軍的一方必須變著。一方長將、一方長捉時，長將方判負。', vi: 'Bên nào nước nào cũng chiếu thì phải đổi nước. Lỗi này nặng hơn đuổi quân.' },
  chaseTitle: { en: 'Perpetual chase loses', hans: '长捉作负', hant: '長捉作負', vi: 'Đuổi mãi bị xử thua' },
  chase: { en: 'So must a side that keeps attacking one unprotected piece, or a chariot with a horse or cannon. Kings and pawns may chase, and an offer to exchange is no chase.', hans: '步步捉同一个无根子，或用马、炮步步捉车，也必须变着。将帅和兵卒可以长捉，邀兑不算捉。', hant: '步步捉同一個無根子，或用馬、炮步步捉車，也必須變著。將帥和兵卒可以長捉，邀兌不算捉。', vi: 'Bên liên tục đuổi một quân không có căn, hoặc dùng Mã, Pháo đuổi Xe, cũng phải đổi nước. Tướng và Tốt được đuổi; mời đổi quân không tính là đuổi.' },
  drawsTitle: { en: 'Other draws', hans: '其他和棋', hant: '其他和棋', vi: 'Các trường hợp hòa khác' },
  draws: { en: 'The game is also drawn after 60 moves without a capture, or when no chariot, horse, cannon or pawn is left.', hans: '连续六十回合没有吃子，或双方都没有车、马、炮、兵，也判和。', hant: '連續六十回合沒有吃子，或雙方都沒有車、馬、炮、兵，也判和。', vi: 'Ván cờ cũng hòa sau 60 nước không ăn quân, hoặc khi không còn Xe, Mã, Pháo hay Tốt.' },
});
