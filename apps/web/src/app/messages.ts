import { defineMessages } from '../base/i18n/messages.ts';

// biome-ignore format: one message a line
export const t = defineMessages({
  sections: { en: 'Sections', hans: '栏目', hant: '欄目', vi: 'Các mục' },
  damaged: { en: 'Some saved data was damaged. It has been set aside, and can be downloaded in Settings.', hans: '部分存档已损坏，现已另行保留，可在设置中下载。', hant: '部分存檔已損壞，現已另行保留，可在設定中下載。', vi: 'Một số dữ liệu đã lưu bị hỏng. Dữ liệu đó được giữ riêng và có thể tải về trong Cài đặt.' },
  newer: { en: 'Some saved data is from a newer version. It is left as it is.', hans: '部分存档来自更新的版本，已原样保留。', hant: '部分存檔來自更新的版本，已原樣保留。', vi: 'Một số dữ liệu thuộc phiên bản mới hơn và được giữ nguyên.' },
  unsaved: { en: "The browser's storage is full or switched off, so changes last only until you leave.", hans: '浏览器存储已满或被禁用，离开页面后改动不会保留。', hant: '瀏覽器儲存空間已滿或被停用，離開頁面後變更不會保留。', vi: 'Bộ nhớ trình duyệt đã đầy hoặc bị tắt, nên các thay đổi sẽ mất khi bạn rời trang.' },
  updateReady: { en: 'A new version is ready.', hans: '新版本已就绪。', hant: '新版本已就緒。', vi: 'Đã có phiên bản mới.' },
  update: { en: 'Update', hans: '更新', hant: '更新', vi: 'Cập nhật' },
  failed: { en: 'This page could not be shown.', hans: '这个页面打不开。', hant: '這個頁面打不開。', vi: 'Không hiển thị được trang này.' },
});
