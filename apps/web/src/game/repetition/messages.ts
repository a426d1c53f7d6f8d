import { defineMessages } from '../../base/i18n/messages.ts';

// biome-ignore format: one message a line
export const t = defineMessages({
  title: { en: 'The repetition, move by move', hans: '循环着法解析', hant: '循環著法解析', vi: 'Phân tích từng nước lặp lại' },
  move: { en: 'Move', hans: '着法', hant: '著法', vi: 'Nước' },
  compare: { en: 'Compare the rule sets', hans: '对比各种棋规', hant: '對比各種棋規', vi: 'So sánh các bộ luật' },
  standard: { en: 'World (WXF)', hans: '世界棋规', hant: '世界棋規', vi: 'Thế giới (WXF)' },
  simple: { en: 'WXF, pawns free', hans: '世界棋规（可捉兵）', hant: '世界棋規（可捉兵）', vi: 'WXF, được đuổi Tốt' },
  china: { en: 'China (CXA)', hans: '中国棋规', hant: '中國棋規', vi: 'Trung Quốc (CXA)' },
  tiantian: { en: 'Like Tiantian', hans: '仿天天象棋', hant: '仿天天象棋', vi: 'Kiểu Thiên Thiên' },
  verdict: { en: 'Ruling', hans: '裁决', hant: '裁決', vi: 'Phân xử' },
  varyOrLose: { en: '{side} must vary, or loses', hans: '{side}变着，不变判负', hant: '{side}變著，不變判負', vi: '{side} phải đổi nước, nếu không sẽ thua' },
  refused: { en: '{side} must vary after {cap} in a row', hans: '{side}满 {cap} 次，须变着', hant: '{side}滿 {cap} 次，須變著', vi: '{side} phải đổi nước sau {cap} lần' },
  drawn: { en: 'A draw if neither varies', hans: '双方不变作和', hant: '雙方不變作和', vi: 'Hòa nếu không bên nào đổi' },
  drawnAtLimit: { en: 'Allowed until the move limit', hans: '允许着法，满限着判和', hant: '允許著法，滿限著判和', vi: 'Được phép đến giới hạn số nước' },
  check: { en: '{move} gives check.', hans: '{move}：将军。', hant: '{move}：將軍。', vi: '{move} là nước chiếu.' },
  'mate-threat': { en: '{move} threatens mate.', hans: '{move}：要杀，下一步可连将成杀。', hant: '{move}：要殺，下一步可連將成殺。', vi: '{move} dọa chiếu hết.' },
  chase: { en: '{move} chases the {victim}.', hans: '{move}：捉{victim}。', hant: '{move}：捉{victim}。', vi: '{move} đuổi {victim}.' },
  idle: { en: '{move} is idle: it makes no new threat that these rules count.', hans: '{move}：闲着，没有形成本规则认定的新威胁。', hant: '{move}：閒著，沒有形成本規則認定的新威脅。', vi: '{move} là nước nhàn: không tạo đe dọa mới nào theo luật này.' },
  unprotected: { en: 'It has no real protection.', hans: '该子没有真根。', hant: '該子沒有真根。', vi: 'Quân này không có căn thật.' },
  protected: { en: 'Its protection is not enough.', hans: '该子虽有保护，仍会失子。', hant: '該子雖有保護，仍會失子。', vi: 'Quân này có căn nhưng vẫn bị thiệt.' },
  joint: { en: 'The threat takes more than one piece.', hans: '须多子配合，属联合捉。', hant: '須多子配合，屬聯合捉。', vi: 'Phải nhiều quân phối hợp mới bắt được.' },
  line: { en: 'The threat: {moves}', hans: '伏：{moves}', hant: '伏：{moves}', vi: 'Đe dọa: {moves}' },
  diagram: { en: 'The position after {move}', hans: '{move}之后的局面', hant: '{move}之後的局面', vi: 'Thế cờ sau {move}' },
});
