import { defineMessages } from '../../base/i18n/messages.ts';

// biome-ignore format: one message a line
export const t = defineMessages({
  solve: { en: 'Find the exact answer', hans: '求精确解', hant: '求精確解', vi: 'Tìm lời giải chính xác' },
  duration: { en: 'About {seconds} s on a computer, longer on a phone', hans: '电脑上约 {seconds} 秒，手机上更久', hant: '電腦上約 {seconds} 秒，手機上更久', vi: 'Khoảng {seconds} giây trên máy tính, lâu hơn trên điện thoại' },
  solving: { en: 'Solving this ending', hans: '正在生成残局库', hant: '正在產生殘局庫', vi: 'Đang giải tàn cuộc' },
  exact: { en: 'Exact', hans: '残局库', hant: '殘局庫', vi: 'Chính xác' },
  mate: { en: '{side} mates in {count}', hans: '{side} {count} 步杀', hant: '{side} {count} 步殺', vi: '{side} thắng sau {count} nước' },
  repetition: { en: '{side} wins: only a forbidden repetition avoids mate', hans: '{side}胜：对方只能长将或长捉', hant: '{side}勝：對方只能長將或長捉', vi: '{side} thắng: đối phương chỉ còn cách lặp nước phạm luật' },
  ruled: { en: '{side} wins by the rule on repetition', hans: '{side}胜：对方循环着法违例', hant: '{side}勝：對方循環著法違例', vi: '{side} thắng theo luật lặp nước' },
  tooLong: { en: '{mate}, but the move limit may come first', hans: '{mate}，但可能先到自然限着', hant: '{mate}，但可能先到自然限著', vi: '{mate}, nhưng có thể chạm giới hạn nước đi trước' },
  draw: { en: 'Draw', hans: '和棋', hant: '和棋', vi: 'Hòa' },
  kept: { en: '{count} endgame table(s) kept in this browser', hans: '本机已存 {count} 个残局库', hant: '本機已存 {count} 個殘局庫', vi: 'Đã lưu {count} bảng tàn cuộc trong trình duyệt' },
  delete: { en: 'Delete', hans: '删除', hant: '刪除', vi: 'Xóa' },
  failed: { en: 'The ending could not be solved. Check the connection, close other tabs, and try again.', hans: '残局库生成失败。请检查网络、关闭其他标签页后重试。', hant: '殘局庫產生失敗。請檢查網路、關閉其他分頁後重試。', vi: 'Không giải được tàn cuộc. Hãy kiểm tra kết nối, đóng các thẻ khác rồi thử lại.' },
});
