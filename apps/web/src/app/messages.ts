import { defineMessages } from '../base/i18n/messages.ts';

// biome-ignore format: one message a line
export const t = defineMessages({
  sections: { en: 'Sections', hans: '栏目', hant: '欄目', vi: 'Các mục' },
  damaged: { en: 'Some saved data was damaged. It has been set aside, and can be downloaded in Settings.', hans: '部分存档已损坏，现已另行保留，可在设置中下载。', hant: '部分存檔已損壞，現已另行保留，可在設定中下載。', vi: 'Một số dữ liệu đã lưu bị hỏng. Dữ liệu đó được giữ riêng và có thể tải về trong Cài đặt.' },
  newer: { en: 'Some saved data is from a newer version. It is left as it is.', hans: '部分存档来自更新的版本，已原样保留。', hant: '部分存檔來自更新的版本，已原樣保留。', vi: 'Một số dữ liệu thuộc phiên bản mới hơn và được giữ nguyên.' },
  updateReady: { en: 'A new version is ready.', hans: '新版本已就绪。', hant: '新版本已就緒。', vi: 'Đã có phiên bản mới.' },
  update: { en: 'Update', hans: '更新', hant: '更新', vi: 'Cập nhật' },
  unsaved: { en: "Some changes are not saved yet: the browser's storage is full or switched off. The page keeps trying.", hans: '部分改动尚未保存：浏览器存储已满或被禁用。页面会继续尝试。', hant: '部分變更尚未儲存：瀏覽器儲存空間已滿或被停用。頁面會繼續嘗試。', vi: 'Một số thay đổi chưa được lưu: bộ nhớ trình duyệt đã đầy hoặc bị tắt. Trang sẽ tiếp tục thử.' },
  backUp: { en: 'Back up', hans: '备份', hant: '備份', vi: 'Sao lưu' },
  savedAgain: { en: 'Everything is saved now.', hans: '已全部保存。', hant: '已全部儲存。', vi: 'Mọi thứ đã được lưu.' },
});
